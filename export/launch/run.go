package launch

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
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

const (
	reportInterval = 100 * time.Millisecond
	// drainTime bounds the wait for output that a process outside the game's group holds open.
	drainTime = 2 * time.Second
)

// Run runs a game in dir until it exits or ctx ends, and then ends every process of its group.
// onOutput, if not nil, gets the output so far: from another goroutine, at most ten times
// a second, and never after Run has returned.
func Run(ctx context.Context, dir string, argv []string, onOutput func(soFar string)) Ending {
	if ctx.Err() != nil {
		return Ending{ExitCode: -1, Stopped: true}
	}
	game, output, err := start(dir, argv)
	if err != nil {
		return Ending{ExitCode: -1, Err: err}
	}
	defer output.Close()

	var printed transcript
	drained := make(chan struct{})
	go func() {
		_, _ = io.Copy(&printed, output) // A terminal ends with an error, not with EOF.
		close(drained)
	}()
	if onOutput != nil {
		defer printed.follow(onOutput)()
	}

	keepRunning := context.AfterFunc(ctx, func() { killGroup(game.Process) })
	_ = game.Wait() // ProcessState tells more than this error.
	ending := endingOf(game.ProcessState, !keepRunning())
	killGroup(game.Process)

	select {
	case <-drained:
	case <-time.After(drainTime):
	}
	ending.Output, ending.SaidError = printed.read()
	return ending
}

func start(dir string, argv []string) (game *exec.Cmd, output *os.File, err error) {
	if len(argv) == 0 {
		return nil, nil, errEmpty
	}
	file, err := Find(dir, argv[0])
	if err != nil {
		return nil, nil, err
	}
	output, input, err := openOutput()
	if err != nil {
		return nil, nil, err
	}
	defer input.Close()
	game = &exec.Cmd{Path: file, Args: argv, Dir: dir, Stdout: input, Stderr: input, SysProcAttr: ownGroup()}
	if err := game.Start(); err != nil {
		output.Close()
		return nil, nil, explain(file, err)
	}
	return game, output, nil
}
