"""One engine that plays every table from its `Rules`."""
