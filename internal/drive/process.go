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
