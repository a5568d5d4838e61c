"""Makes a web page safe to open, since its template may come from a stranger."""

import re

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'"
# Nothing but these tags may come before the policy, or it could be commented out or come too late.
_OPENING_TAGS = re.compile(r'(?i)(<!doctype html>\s*)?(<html( lang="[\w-]*")?>\s*)?(<head>\s*)?')
# <meta http-equiv="refresh"> sends the reader to another site, and no policy can forbid it.
_HTTP_EQUIV = re.compile(r"(?i)http-equiv(?=[\s/]*=)")
_HTTP_EQUIV_DISARMED = "http&#45;equiv"  # reads the same as text, but is not that attribute


def sealed(html: str) -> bytes:
    """The page with a security policy added, so that a browser runs no script in it and fetches nothing for it."""
    match = _OPENING_TAGS.match(html)
    opening = match[0] if match else ""
    rest = _HTTP_EQUIV.sub(_HTTP_EQUIV_DISARMED, html.removeprefix(opening))
    return f'{opening}<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n{rest}'.encode()
