"""Internal: the driver, and the front ends that give it input and show its output."""
