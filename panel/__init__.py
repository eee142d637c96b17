"""The desktop's panel of candidates. It only calls the engine and the algorithms."""
