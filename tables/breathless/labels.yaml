# Every word that a template prints. A lower-case reference, such as ${n}, is filled in by the page.
spot: ${area|the} (${n})
