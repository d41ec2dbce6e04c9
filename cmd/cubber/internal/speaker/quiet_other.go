//go:build !linux

package speaker

// silenceDrivers has nothing to do, since only those of Linux print to the terminal.
func silenceDrivers() {}
