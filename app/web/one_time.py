"""Forms that create or replace something. Sending one twice has the result of sending it once.

The form has `token()` from parts/forms.html. Its route takes `form: OneTimeForm`, and ends with
`return form.once(work)`.
"""

import hashlib
import json
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.datastructures import UploadFile

from app.documents.form_tokens import Work, do_once
from app.web.access import redirect_after_post, store_of, visitor

# A token can earn a first-time visitor their key, so one that is short enough to guess is ignored.
MIN_TOKEN_LENGTH = 22


@dataclass(frozen=True)
class SentForm:
    request: Request
    digest: str | None

    def once(self, work: Work) -> Response:
        """Redirect to the address that `work` gives, or that it gave when this form first came."""
        outcome = do_once(store_of(self.request), visitor(self.request), self.digest, work)
        return redirect_after_post(self.request, outcome.owner, outcome.location)


async def sent_form(request: Request) -> SentForm:
    """The digest covers the path and every field, so one token serves only one request."""
    form = await request.form()
    token = form.get("token")
    if not isinstance(token, str) or len(token) < MIN_TOKEN_LENGTH:
        return SentForm(request, None)
    fields = [(name, await as_text(value)) for name, value in form.multi_items()]
    whole = json.dumps([request.scope["path"], fields])
    return SentForm(request, hashlib.sha256(whole.encode()).hexdigest())


async def as_text(value: str | UploadFile) -> str:
    if isinstance(value, str):
        return value
    content = await value.read()
    await value.seek(0)
    return hashlib.sha256(content).hexdigest()


OneTimeForm = Annotated[SentForm, Depends(sent_form)]
