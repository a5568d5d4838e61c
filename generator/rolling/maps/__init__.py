"""A scene's map: first the graph of its areas, then the routes through that, then a floor plan that has its doors."""
