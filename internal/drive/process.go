package drive

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// This file reads /proc. Where there is none, nothing is known: no delay, no parent and no memory.

// ProcessID returns the process that has the game's window, or else the one that was started.
func (r *Run) ProcessID() int {
	if r.window != nil {
		return r.window.Process()
	}
	return r.process.ID()
}

// delayOf returns how long a process has waited for a processor in all its life.
func delayOf(process int) time.Duration {
	return time.Duration(numberIn(process, "schedstat", 1))
}

// descendsFrom is also true of the ancestor itself.
func descendsFrom(process, ancestor int) bool {
	for process > 1 && process != ancestor {
		process = int(numberIn(process, "stat", 1))
	}
	return process == ancestor
}

// numberIn returns one field of a file of a process, or 0. Fields count from 0, and in stat from after the program's name.
func numberIn(process int, file string, field int) int64 {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", process, file))
	text := string(data)
	fields := strings.Fields(text[strings.LastIndexByte(text, ')')+1:])
	if field >= len(fields) {
		return 0
	}
	number, _ := strconv.ParseInt(fields[field], 10, 64)
	return number
}
