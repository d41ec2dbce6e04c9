package crash

import (
	"bytes"
	"debug/elf"
	"regexp"
	"slices"
	"strings"

	"cubber/export/launch"
)

// HasValgrind reports whether valgrind is installed.
func HasValgrind() bool { return installed("valgrind") }

func installed(program string) bool {
	_, err := launch.Find("", program)
	return err == nil
}

// UnderValgrind returns a command that runs argv in dir so that Of and Notes can read its errors and leaks.
// The exit code stays the game's. A game that is not there is left as it is, so that it is reported as one that cannot start.
func UnderValgrind(dir string, argv []string) []string {
	return under(dir, argv, "valgrind", "-q", "--command-line-only=yes", "--vgdb=no",
		"--leak-check=full", "--show-leak-kinds=all", "--num-callers=24", "--fullpath-after=")
}

// printDistance makes gdb print how far the bad address is from the stack pointer. If it is close, the stack is full.
const printDistance = `printf "Bytes from the stack pointer: %ld\n", (long) $_siginfo._sifields._sigfault.si_addr - (long) $sp`

var closeToStackPointer = regexp.MustCompile(`Bytes from the stack pointer: -?\d{1,3}\n`)

// underDebugger reads no file of commands, downloads nothing, and starts no shell.
func underDebugger(dir string, argv []string) []string {
	gdb := []string{"gdb", "-nx", "-batch"}
	for _, setting := range []string{"auto-load off", "debuginfod enabled off", "startup-with-shell off", "disable-randomization off",
		"width 0", "filename-display absolute", "print frame-arguments none", "print frame-info location"} {
		gdb = append(gdb, "-iex", "set "+setting)
	}
	return under(dir, argv, append(gdb, "-ex", "run", "-ex", printDistance, "-ex", "backtrace 40", "--args")...)
}

func under(dir string, argv []string, tool ...string) []string {
	game, err := launch.Find(dir, argv[0])
	if err != nil {
		return argv
	}
	if strings.ContainsRune(argv[0], '/') {
		game = argv[0] // It is shorter to read.
	}
	return slices.Concat(tool, []string{game}, argv[1:])
}

// Sanitized reports whether a program is built with a sanitizer that keeps valgrind from running it.
func Sanitized(dir, program string) bool {
	file, err := launch.Find(dir, program)
	if err != nil {
		return false
	}
	binary, err := elf.Open(file)
	if err != nil {
		return false
	}
	defer binary.Close()
	signs := []string{"__asan_init", "__tsan_init", "__msan_init", "__lsan_init", "liblsan.so"}
	for _, table := range []string{".dynstr", ".strtab"} {
		if section := binary.Section(table); section != nil {
			names, _ := section.Data() // A table that cannot be read has no sign.
			if slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(names, []byte(sign)) }) {
				return true
			}
		}
	}
	return false
}

// Locate gives a crash that has no place one, by running the game again under gdb or valgrind, whichever there is.
// run must start the command that it gets, do to the game what made it crash, and stop it.
func Locate(fault Fault, dir string, argv []string, run func(argv []string) launch.Ending) Fault {
	if !fault.Fatal || fault.Place != "" || xlibError.MatchString(fault.Report+"\n") {
		return fault
	}
	if fault.What == damagedHeap {
		return locateDamage(fault, dir, argv, run)
	}
	var commands [][]string
	// Without a shell, gdb cannot pass an argument that is empty or has a space.
	if installed("gdb") && !slices.ContainsFunc(argv, func(word string) bool { return word == "" || strings.ContainsAny(word, " \t\n") }) {
		commands = append(commands, underDebugger(dir, argv))
	}
	if HasValgrind() && !Sanitized(dir, argv[0]) {
		commands = append(commands, UnderValgrind(dir, argv))
	}
	for _, command := range commands {
		if again := Of(run(command), dir); again.Crashed() && again.Place != "" {
			fault.Place, fault.Report = again.Place, again.Report
			if again.What == overflowStack { // The line alone would mislead, since nothing is wrong with its pointers.
				fault.What = again.What
			}
			break
		}
	}
	return fault
}

// locateDamage does not ask gdb, which would name the later call of malloc or free that noticed the damage.
func locateDamage(fault Fault, dir string, argv []string, run func(argv []string) launch.Ending) Fault {
	if !HasValgrind() || Sanitized(dir, argv[0]) {
		return fault
	}
	if cause := firstError(valgrindDamage, wholeOutput(run(UnderValgrind(dir, argv))), &source{dir: dir}); cause.Place != "" {
		fault.Place, fault.Report = cause.Place, cause.Report
	}
	return fault
}

var debuggerSignal = regexp.MustCompile(` received signal (SIG\w+), `)

func debuggerCrash(text string, code *source) Fault {
	at := debuggerSignal.FindStringSubmatchIndex(text)
	if at == nil {
		return Fault{}
	}
	_, trace, found := strings.Cut(text[at[1]:], "\n#0 ")
	if !found {
		return Fault{}
	}
	trace = "#0 " + trace
	fault := signalCrash(text[at[2]:at[3]], text)
	fault.Place, fault.Report = firstStack(trace).place(code), shorten(trace)
	if text[at[2]:at[3]] == "SIGSEGV" && closeToStackPointer.MatchString(text) {
		fault.What, fault.Place = overflowStack, firstStack(trace).recursion().place(code)
	}
	return fault
}
