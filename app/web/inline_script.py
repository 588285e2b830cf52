"""The one script inside every page. As a file, it would be late or hold up the first paint."""

import base64
import hashlib
import re

from markupsafe import Markup

from app.web.assets import script

COMMENT = re.compile(r"\s*// .*")

INLINE_SCRIPT = Markup(COMMENT.sub("", script("double_tap.js")))
DIGEST = base64.b64encode(hashlib.sha256(INLINE_SCRIPT.encode()).digest()).decode()
SCRIPT_POLICY = f"script-src 'self' 'sha256-{DIGEST}'"
