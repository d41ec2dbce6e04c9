//go:build !unix

package atomicfile

import (
	"errors"
	"os"
)

// Windows cannot lock a folder, so there every leftover is told by its age.

func lockShared(*os.File) error    { return errors.ErrUnsupported }
func lockExclusive(*os.File) error { return errors.ErrUnsupported }
