"""One module a document. Each turns records into pages, and none of them rolls."""
