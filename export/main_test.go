package export_test

import (
	"testing"

	"cubber/internal/repeatable"
)

func TestMain(m *testing.M) { repeatable.Main(m, 1000) }
