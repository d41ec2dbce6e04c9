package main

import (
	"errors"
	"fmt"
	"os"
)

// stdout takes all results. It keeps its first error for main, so that no command succeeds with them lost.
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
