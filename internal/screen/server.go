package screen

import (
	"context"
	"errors"
	"os"
	"regexp"
	"syscall"
	"time"

	"cubber/export/launch"
)

const (
	// privateScreen is as large as a campus screen, since games refuse maps that do not fit.
	privateScreen = "2560x1440x24"
	serverStart   = 30 * time.Second
	serverStop    = 2 * time.Second
)

// fewPixelFormats keeps Mesa from offering hundreds of formats that no game asks for. OpenGL
// compares each of the server's with each of the game's, whenever an MLX42 game starts.
// Unless it is silent, Mesa tells of the setting in the game's output.
var fewPixelFormats = []string{"DRI_NO_MSAA=1", "allow_rgb10_configs=false", "MESA_DEBUG=silent"}

// server is an Xvfb of our own.
type server struct {
	process *launch.Process
	kill    context.CancelFunc
}

var displayNumber = regexp.MustCompile(`(?m)^(\d+)\n`)

func openPrivate(ctx context.Context) (*Display, error) {
	lifetime, kill := context.WithCancel(context.Background())
	// Without -noreset the server starts anew whenever its last program leaves, and games that connect just then fail.
	argv := []string{"Xvfb", "-displayfd", "1", "-screen", "0", privateScreen, "-nolisten", "tcp", "-noreset", "-s", "0"}
	s := &server{launch.Start(lifetime, os.TempDir(), argv, fewPixelFormats), kill}
	name, err := s.awaitName(ctx)
	var d *Display
	if err == nil {
		d, err = connect(name, s)
	}
	if err != nil {
		s.stop()
	}
	return d, err
}

func (s *server) awaitName(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, serverStart)
	defer cancel()
	for {
		if number := displayNumber.FindStringSubmatch(s.process.Output()); number != nil {
			return ":" + number[1], nil
		}
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-s.process.Ended():
			return "", errors.New("Xvfb " + s.process.Wait().String())
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// stop asks first, so that the server removes its socket.
func (s *server) stop() {
	defer s.process.Wait()
	defer s.kill()
	select {
	case <-s.process.Ended():
		return
	default:
	}
	if process, err := os.FindProcess(s.process.ID()); err == nil {
		_ = process.Signal(syscall.SIGTERM) // It is killed if it does not answer.
		_ = process.Release()
	}
	select {
	case <-s.process.Ended():
	case <-time.After(serverStop):
	}
}
