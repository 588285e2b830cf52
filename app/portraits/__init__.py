"""Photos of players' models: making one fit a card, storing it, and removing it when unused."""

from app.portraits.stored import read, url

__all__ = ["read", "url"]
