"""What a hack's numbers come to: exactly, and in simulated play."""
