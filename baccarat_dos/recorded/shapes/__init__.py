"""Finds a sheet's shape, and reads it so. Start at `recognisers`."""
