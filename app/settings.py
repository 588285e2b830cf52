"""Settings, read from MUSTER_* environment variables. docs/hosting.md describes each."""

from platformdirs import user_data_path
from pydantic import DirectoryPath, Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_database() -> str:
    return f"sqlite:///{user_data_path('muster', appauthor=False) / 'muster.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MUSTER_", env_ignore_empty=True)

    database_url: str = Field(default_factory=default_database)
    base_url: HttpUrl | None = None
    rate_limit: bool = True
    photo_uploads: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    packs_dir: DirectoryPath | None = None
