"""Finishes a web page, whose template may come from a stranger."""

import re

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'"
# Nothing but these tags may come before the policy, or it could be commented out or come too late.
_OPENING = re.compile(r'(?i)(<!doctype html>\s*)?(<html( lang="[\w-]*")?>\s*)?(<head>\s*)?')
_REDIRECT = re.compile(r"(?i)http-equiv(?=[\s/]*=)")  # which no policy can forbid


def sealed(html: str) -> bytes:
    """A browser that opens the result runs no script and fetches nothing."""
    opening = _OPENING.match(html)
    assert opening
    rest = _REDIRECT.sub("http&#45;equiv", html[opening.end() :])
    return f'{opening[0]}<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n{rest}'.encode()
