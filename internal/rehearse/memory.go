package rehearse

import (
	"context"
	"fmt"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
)

func (r *rehearsal) checkMemory(ctx context.Context) check.Result {
	return check.Sum(check.Memory, r.checkGrowth(ctx))
}

// pace walks and turns a little each way, and so ends where it began.
func pace(run *drive.Run, times int) {
	const hold = 4 * time.Millisecond
	for range times {
		for _, key := range []screen.Key{'a', 'd', screen.Left, screen.Right} {
			run.Tap(key, hold)
		}
	}
}

// checkGrowth fails a game whose memory grows in every round. Caches and buffers grow too, but they stop.
func (r *rehearsal) checkGrowth(ctx context.Context) check.Case {
	const rounds, paces, leastGrowth = 5, 15, 32 << 10
	return r.confirmed(ctx, func() check.Case {
		return r.withBase(ctx, r.game, "Walk to and fro", func(run *drive.Run) check.Case {
			var sizes []int64
			for round := range rounds + 1 {
				pace(run, paces)
				awaitFrames(run, r.game, 0)
				sizes = append(sizes, run.Memory())
				switch {
				case sizes[round] == 0:
					return check.Case{Status: check.Skipped, Cause: "Your game ended while Cubber was measuring its memory."}
				case round > 0 && sizes[round]-sizes[round-1] < leastGrowth:
					return check.Case{Status: check.Pass}
				}
			}
			return check.Case{Status: check.Fail, Cause: "Your game uses more and more memory as it is played.",
				About: fmt.Sprintf("Its memory grew by %d KiB while Cubber pressed %d keys.", (sizes[rounds]-sizes[0])>>10, 4*rounds*paces)}
		})
	})
}
