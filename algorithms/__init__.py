"""The Processing algorithms, one a file, in a folder for each toolbox group."""
