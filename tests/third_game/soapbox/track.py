from generator.racing.model.track_style import TrackStyle

TRACK = TrackStyle(title="Soapbox", row="pace", keys=("water",), grid_places=4)
