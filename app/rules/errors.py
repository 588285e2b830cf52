"""Requests that can't be done. Each message is written for the player who asked."""


class Refused(ValueError):
    """Something a player asked for that can't be done."""


class Conflict(Refused):
    """The thing's present state forbids the request."""
