package diag

// UsageError is a fault in how the program was called, not in a game.
type UsageError struct{ Message, Hint string }

func (e *UsageError) Error() string { return e.Message }
