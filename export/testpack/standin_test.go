//go:build unix

package testpack_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const standInFlag = "stand-in"

// TestMain lets the test binary play a so_long: BINARY stand-in KIND MAP.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == standInFlag {
		// Unlike os.Exit, this does not linger under the race detector.
		syscall.Exit(standIn(os.Args[2], os.Args[3]))
	}
	os.Exit(m.Run())
}

func standIn(kind, file string) (exitCode int) {
	fault := parse(file, kind != "no-path-check")
	switch kind {
	case "refuses-all":
		fault = "cannot open the display"
	case "floods":
		os.Stdout.Write(bytes.Repeat([]byte("loading...\n"), 5000))
		defer os.Stdout.Write(bytes.Repeat([]byte("freeing...\n"), 5000))
	case "leaves-child":
		child := exec.Command("sleep", "60")
		child.Stdout = os.Stdout
		_ = child.Start()
	}
	switch {
	case fault == "":
		for range 6000 {
			time.Sleep(10 * time.Millisecond)
			if kind == "floods" {
				os.Stdout.Write(bytes.Repeat([]byte("frame\n"), 1000))
			}
		}
	case kind == "crashes" && fault == "no rows": // Go would catch a signal of its own
		_ = syscall.Exec("/bin/sh", []string{"sh", "-c", "ulimit -c 0; kill -SEGV $$"}, nil)
	case kind == "silent":
	case kind == "returns-0":
		fmt.Printf("\x1b[31mError\x1b[0m\n%s\n", fault)
		return 0
	default:
		fmt.Fprintf(os.Stderr, "Error\n%s\n", fault)
	}
	return 1
}

// parse is a so_long parser that shares no code with Cubber's.
func parse(file string, checkPath bool) (fault string) {
	data, _ := os.ReadFile(file)
	text := strings.TrimSuffix(string(data), "\n")
	rows := strings.Split(text, "\n")
	switch {
	case !strings.HasSuffix(file, ".ber"):
		return "wrong extension"
	case text == "":
		return "no rows"
	case strings.Trim(text, "01CEP\n") != "":
		return "unknown tile"
	case strings.Count(text, "P") != 1 || strings.Count(text, "E") != 1 || !strings.Contains(text, "C"):
		return "wrong counts"
	case slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }):
		return "not a rectangle"
	case strings.Trim(rows[0]+rows[len(rows)-1], "1") != "",
		slices.ContainsFunc(rows, func(row string) bool { return row[0] != '1' || row[len(row)-1] != '1' }):
		return "open border"
	}
	tiles := []byte(text)
	fill(tiles, strings.Index(text, "P"), len(rows[0])+1)
	if checkPath && bytes.ContainsAny(tiles, "CE") {
		return "no path"
	}
	return ""
}

func fill(tiles []byte, at, stride int) {
	tile := tiles[at]
	tiles[at] = '1'
	if tile != '1' && tile != 'E' {
		for _, step := range []int{-1, 1, -stride, stride} {
			fill(tiles, at+step, stride)
		}
	}
}
