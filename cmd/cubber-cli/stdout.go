package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// stdout takes all results. It keeps its first error for main, so that a command whose results are lost fails.
var stdout = new(watchedOutput)

type watchedOutput struct{ err error }

func (w *watchedOutput) Write(data []byte) (int, error) {
	n, err := os.Stdout.Write(data)
	if failed, ok := errors.AsType[*os.PathError](err); ok && w.err == nil {
		w.err = fmt.Errorf("cannot write to standard output: %w", failed.Err)
	}
	return n, err
}

func (*watchedOutput) Fd() uintptr { return os.Stdout.Fd() }

// printJSON prints a result on one line.
func printJSON[T jsonCheckResult | jsonTestResult | jsonCheck | solution](result T) {
	out := json.NewEncoder(stdout)
	out.SetEscapeHTML(false)
	_ = out.Encode(result) // Only the writing can fail, and main reports that.
}
