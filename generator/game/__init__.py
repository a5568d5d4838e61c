"""A game as records, the dice rules, and text whose references stay live until it is printed."""
