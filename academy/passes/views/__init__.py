"""Pages for students who cannot get in, and for the teachers who help them."""
