"""Reading part of an address's query as a model, where one model can't describe it all."""

from typing import TypeVar, get_origin

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


def read_query(model: type[Model], request: Request, prefix: str = "") -> Model:
    """The fields whose names start with `prefix`. A mistake is refused as in any other query."""
    query = request.query_params
    lists = [
        name for name, each in model.model_fields.items() if get_origin(each.annotation) is list
    ]
    fields: dict[str, str | list[str]] = {}
    for name in query:
        if name.startswith(prefix):
            field = name.removeprefix(prefix)
            fields[field] = query.getlist(name) if field in lists else query[name]
    try:
        return model.model_validate(fields)
    except ValidationError as invalid:
        errors = [
            each | {"loc": ("query", f"{prefix}{each['loc'][0]}")} for each in invalid.errors()
        ]
        raise RequestValidationError(errors) from None
