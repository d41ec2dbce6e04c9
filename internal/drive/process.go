package drive

import (
	"bytes"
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

// miniLibXText is a message of mlx_init, which stays in a program even without its symbols.
const miniLibXText = "MinilibX Error"

// ShowsLoop reports whether Playing proves that the game has reached its loop, as it does with MiniLibX and MLX42.
// With another library it may only mean that there is a window. It reads the whole program, so ask it once.
func (r *Run) ShowsLoop() bool {
	w := r.Window()
	if w == nil {
		return false
	}
	program, _ := os.ReadFile(fmt.Sprintf("/proc/%d/exe", w.Process()))
	return bytes.Contains(program, []byte(miniLibXText)) || w.Ping() != nil
}

// delayOf returns how long a process has waited for a processor in all its life. The slowest of its
// other threads counts too, since OpenGL without a graphics card draws in them while the game waits.
func delayOf(process int) time.Duration {
	var slowest int64
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", process))
	for _, thread := range threads {
		if thread.Name() != strconv.Itoa(process) {
			slowest = max(slowest, numberIn(process, "task/"+thread.Name()+"/schedstat", 1))
		}
	}
	return time.Duration(numberIn(process, "schedstat", 1) + slowest)
}

// workOf returns how long a process has had a processor in all its life.
func workOf(process int) time.Duration { return time.Duration(numberIn(process, "schedstat", 0)) }

// sleepsOf returns how often a process has stopped to wait for something.
func sleepsOf(process int) (sleeps int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process))
	_, count, _ := strings.Cut(string(status), "\nvoluntary_ctxt_switches:")
	_, _ = fmt.Sscan(count, &sleeps) // It stays 0 if it is not known.
	return sleeps
}

func (r *Run) isGames(process int) bool {
	if _, known := r.games[process]; !known {
		r.games[process] = descendsFrom(process, r.process.ID())
	}
	return r.games[process]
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
