"""What several packages ask of the machine that they run on."""
