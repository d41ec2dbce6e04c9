package launch

import (
	"context"
	"fmt"
	"time"
)

// Ending is how a game's run ended.
type Ending struct {
	ExitCode  int    // -1 if it did not exit by itself
	Signal    string // what it crashed with, such as "SIGSEGV"
	Stopped   bool   // it was still running when the context ended
	Output    string // both streams without colour codes; of a long one, the start and the end
	SaidError bool   // it printed "Error", even in what Output leaves out
	Err       error  // why it could not start

	// LongOutput is set if Output leaves something out. It has megabytes of each end, for programs to search.
	LongOutput string
}

func (e Ending) String() string {
	switch {
	case e.Err != nil:
		return fmt.Sprintf("could not start: %v", e.Err)
	case e.Stopped:
		return "was stopped"
	case e.Signal != "":
		return fmt.Sprintf("crashed with %s", e.Signal)
	}
	return fmt.Sprintf("exited with code %d", e.ExitCode)
}

const reportInterval = 100 * time.Millisecond

// Run runs a game in dir until it exits or ctx ends, and then ends every process of its group.
// onOutput, if not nil, gets the output so far: from another goroutine, at most ten times
// a second, and never after Run has returned.
func Run(ctx context.Context, dir string, argv []string, onOutput func(soFar string)) Ending {
	game := Start(ctx, dir, argv, nil)
	if onOutput != nil {
		defer game.printed.follow(onOutput)()
	}
	return game.Wait()
}
