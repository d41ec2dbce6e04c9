package play

import "time"

const (
	jumpTime    = 640 * time.Millisecond // nearly two cells at a walk
	jumpHeight  = 0.3                    // in heights of a wall
	crouchTime  = 140 * time.Millisecond
	crouchDepth = 0.22
	crouchSpeed = 0.5 // as a share of the walking speed
)

// posture is the player's jump and crouch. With the zero value, the player stands upright.
type posture struct {
	jumpLeft time.Duration
	crouched time.Duration // from 0 to crouchTime
}

// Lift returns how far a jump raises the player, or a crouch lowers the eye, in heights of a wall.
func (g Game) Lift() float64 {
	left := float64(g.posture.jumpLeft) / float64(jumpTime)
	return 4*jumpHeight*left*(1-left) - crouchDepth*g.posture.crouch()
}

func (p *posture) airborne() bool  { return p.jumpLeft > 0 }
func (p *posture) crouch() float64 { return float64(p.crouched) / float64(crouchTime) }
func (p *posture) speed() float64  { return 1 - (1-crouchSpeed)*p.crouch() }

func (p *posture) jump() {
	if !p.airborne() {
		p.jumpLeft = jumpTime
	}
}

func (p *posture) tick(g *Game, in Input) {
	p.jumpLeft = max(p.jumpLeft-tick, 0)
	p.crouched = slide(p.crouched, in.Crouch && g.View == FirstPerson, crouchTime)
}

func (p *posture) busy(_ *Game, in Input) bool   { return in.Crouch || *p != posture{} }
func (p *posture) looksLike(_, other *Game) bool { return *p == other.posture }
func (p *posture) fitLevel(*Game)                {}

// slide moves one tick towards the end of a movement that takes some time, or back towards its start.
func slide(at time.Duration, forwards bool, whole time.Duration) time.Duration {
	if forwards {
		return min(at+tick, whole)
	}
	return max(at-tick, 0)
}
