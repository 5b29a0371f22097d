"""Grade sheets: scales, exact statistics and the engine that edits them."""
