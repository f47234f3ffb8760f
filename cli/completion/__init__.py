"""Tab, for the shells and for the prompt: `completer` says what a line can take next, and `shells` tells them."""
