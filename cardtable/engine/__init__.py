"""What every activity shares: the engine protocol, refusals and the model."""
