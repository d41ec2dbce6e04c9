package drive

// Memory returns the bytes that the game holds in memory, or 0 if it has ended.
func (r *Run) Memory() int64 {
	const residentField = 7 // The number after "Rss:". Unlike that of statm, it is exact.
	if r.Ended() {
		return 0
	}
	return numberIn(r.ProcessID(), "smaps_rollup", residentField) << 10
}
