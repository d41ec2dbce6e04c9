package play

import "time"

const (
	jumpTime    = 640 * time.Millisecond // nearly two cells at a walk
	jumpHeight  = 0.3                    // walls
	crouchTime  = 140 * time.Millisecond
	crouchDepth = 0.22
	crouchPace  = 0.5 // of the walking speed
)

// body is the player's jump and crouch. Its zero value stands.
type body struct {
	flight time.Duration // left of a jump
	bent   time.Duration // of crouchTime
}

// Lift returns how far a jump raises the player, or a crouch lowers the eye, in walls.
func (g Game) Lift() float64 {
	flown := float64(g.body.flight) / float64(jumpTime)
	return 4*jumpHeight*flown*(1-flown) - crouchDepth*g.body.crouch()
}

func (b body) airborne() bool  { return b.flight > 0 }
func (b body) crouch() float64 { return float64(b.bent) / float64(crouchTime) }
func (b body) pace() float64   { return 1 - (1-crouchPace)*b.crouch() }

func (b *body) jump() {
	if !b.airborne() {
		b.flight = jumpTime
	}
}

func (b *body) tick(crouching bool) {
	b.flight = max(b.flight-tick, 0)
	b.bent = slide(b.bent, crouching, crouchTime)
}

// slide moves a tick towards the end of a movement that takes some time, or back towards its start.
func slide(at time.Duration, onwards bool, whole time.Duration) time.Duration {
	if onwards {
		return min(at+tick, whole)
	}
	return max(at-tick, 0)
}
