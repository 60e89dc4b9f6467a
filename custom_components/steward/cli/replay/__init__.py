"""`steward replay`: the advisor, run over recorded history."""
