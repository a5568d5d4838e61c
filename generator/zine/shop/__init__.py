"""Files for a print shop, and the check that they keep its rules."""
