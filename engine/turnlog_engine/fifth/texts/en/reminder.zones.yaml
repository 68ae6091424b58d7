drifts-without-map: The cloud drifts 10 ft from its maker. With no map, judge who is still in it.
