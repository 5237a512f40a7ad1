#include "base/memory.h"
#include "cli/bench/benchmarks.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "formats/json_line.h"

CommandFunction command_bench;

static bool print_json(const char *name, Sample sample, uint64_t peak_bytes, Error *error) {
    const JsonLine json = json_begin();
    json_text(json, "name", name);
    json_real(json, "seconds", sample.seconds);
    json_real(json, "cells_per_second", sample.cells / sample.seconds);
    json_count(json, "peak_bytes", peak_bytes);
    if (sample.holds_cells) {
        json_real(json, "bytes_per_cell", (double)peak_bytes / sample.cells);
    }
    if (sample.surface) {
        json_text(json, "surface", sample.surface);
    }
    if (sample.baseline_seconds > 0) {
        json_real(json, "floor_seconds", sample.baseline_seconds);
        json_real(json, "p99_seconds", sample.p99_seconds);
        json_real(json, "quads_median", sample.quads);
    }
    if (sample.plain_seconds > 0) {
        json_real(json, "plain_seconds", sample.plain_seconds);
    }
    if (sample.pipe_seconds > 0) {
        json_real(json, "floor_seconds", sample.pipe_seconds);
    }
    if (sample.speedup > 0) {
        json_real(json, "speedup", sample.speedup);
        json_real(json, "serial_share", sample.serial_share);
    }
    return json_end(json, "-", error);
}

static void print_words(const char *name, Sample sample, uint64_t peak_bytes) {
    char rate[96] = "";
    if (sample.baseline_seconds > 0) {
        text_append(rate, sizeof rate, "%.2fx the floor's %.2f ms, p99 %.2f ms, %.0f quads",
                    sample.seconds / sample.baseline_seconds, sample.baseline_seconds * 1000,
                    sample.p99_seconds * 1000, sample.quads);
    } else if (sample.plain_seconds > 0) {
        text_append(rate, sizeof rate, "%+.1f%% on %.2f ms without things",
                    100 * (sample.seconds / sample.plain_seconds - 1), sample.plain_seconds * 1000);
    } else if (sample.pipe_seconds > 0) {
        text_append(rate, sizeof rate, "%.2fx a bare pipe's %.2f ms",
                    sample.seconds / sample.pipe_seconds, sample.pipe_seconds * 1000);
    } else if (!sample.surface) {
        text_append(rate, sizeof rate, "%.1f M cells/s", sample.cells / sample.seconds / 1e6);
    }
    if (sample.holds_cells) {
        text_append(rate, sizeof rate, ", %.1f bytes a cell", (double)peak_bytes / sample.cells);
    }
    if (sample.speedup > 0) {
        text_append(rate, sizeof rate, ", %.2fx one thread, %.1f%% serial", sample.speedup,
                    sample.serial_share * 100);
    }
    if (sample.surface) {
        text_append(rate, sizeof rate, "%s%s", rate[0] ? ", " : "", sample.surface);
    }
    terminal_print("%-20s %9.2f ms %10s   %s", name, sample.seconds * 1000,
                   text_bytes((double)peak_bytes).text, rate);
}

static bool run_one(const Benchmark *benchmark, bool as_json, Error *error) {
    memory_reset_peak();
    Sample sample;
    if (!benchmark_run(benchmark, &sample, error)) {
        return FAIL(error, "%s: %s", benchmark->name, error->message);
    }
    if (as_json) {
        return print_json(benchmark->name, sample, memory_peak_bytes(), error);
    }
    print_words(benchmark->name, sample, memory_peak_bytes());
    return true;
}

static bool find_named(const Options *options, size_t argument, size_t *index, Error *error) {
    return names_find(benchmark_names(), "benchmark", options->arguments[argument], index, error);
}

Status command_bench(const Options *options) {
    Error error;
    size_t index = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < options->argument_count; i++) {
        ok = find_named(options, i, &index, &error);
    }
    const size_t count =
        options->argument_count ? options->argument_count : benchmark_names().count;
    for (size_t i = 0; ok && i < count; i++) {
        index = i;
        ok = (!options->argument_count || find_named(options, i, &index, &error)) &&
             run_one(benchmark_at(index), options->json, &error);
    }
    return command_status(ok, &error);
}
