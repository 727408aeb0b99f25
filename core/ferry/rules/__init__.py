"""The kinds of rule about who may be with whom, one to a file. `rule.py` says what each must provide."""
