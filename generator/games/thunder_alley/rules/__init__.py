"""Thunder Alley's rules. `referee.AlleyReferee` is the way in."""
