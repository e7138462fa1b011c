"""What observed data can support: intervals, scores and corrections."""
