package launch

import (
	"context"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// drainTime bounds the wait for output that a process outside the game's group holds open.
const drainTime = 2 * time.Second

// Process is a game that Start was asked to run. Goroutines may share it.
type Process struct {
	id      int
	printed transcript
	ended   chan struct{}
	ending  Ending
}

// Start is Run without the waiting. env has settings such as "DISPLAY=:1", which replace those
// of our own environment. A game that cannot start has ended at once, and its Ending says why.
func Start(ctx context.Context, dir string, argv, env []string) *Process {
	p := &Process{ended: make(chan struct{})}
	started := make(chan struct{})
	go func() {
		// Linux ends the game with the thread that started it, so no other goroutine may end that thread.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(p.ended)
		if ctx.Err() != nil {
			p.ending = Ending{ExitCode: -1, Stopped: true}
			return
		}
		game, output, err := start(dir, argv, env)
		if err != nil {
			p.ending = Ending{ExitCode: -1, Err: err}
			return
		}
		defer output.Close()
		p.id = game.Process.Pid
		close(started)
		p.ending = p.follow(ctx, game, output)
	}()
	select {
	case <-started:
	case <-p.ended:
	}
	return p
}

// ID returns the id of the process and of its group, or 0 if it did not start.
func (p *Process) ID() int { return p.id }

// Output returns what Ending.Output would be now.
func (p *Process) Output() string {
	text, _ := p.printed.read()
	return text
}

// Ended is closed when Wait no longer waits.
func (p *Process) Ended() <-chan struct{} { return p.ended }

// Wait returns when the game and the rest of its group have ended.
func (p *Process) Wait() Ending {
	<-p.ended
	return p.ending
}

func (p *Process) follow(ctx context.Context, game *exec.Cmd, output io.Reader) Ending {
	drained := make(chan struct{})
	go func() {
		_, _ = io.Copy(&p.printed, output) // A terminal ends with an error, not with EOF.
		close(drained)
	}()

	keepRunning := context.AfterFunc(ctx, func() { killGroup(game.Process) })
	_ = game.Wait() // ProcessState tells more than this error.
	ending := endingOf(game.ProcessState, !keepRunning())
	killGroup(game.Process)

	select {
	case <-drained:
	case <-time.After(drainTime):
	}
	ending.Output, ending.SaidError = p.printed.read()
	if long, _ := p.printed.readEnds(longBytes); long != ending.Output {
		ending.LongOutput = long
	}
	return ending
}

func start(dir string, argv, env []string) (game *exec.Cmd, output *os.File, err error) {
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
	game = &exec.Cmd{Path: file, Args: argv, Dir: dir, Stdout: input, Stderr: input, SysProcAttr: ownGroup(input)}
	game.Env = append(game.Environ(), env...)
	if err := game.Start(); err != nil {
		output.Close()
		return nil, nil, explain(file, err)
	}
	return game, output, nil
}
