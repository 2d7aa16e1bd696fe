#include "scenes/pegs/consultant.h"

#include <stdatomic.h>
#include <stdlib.h>

static const double PATIENCE_SECONDS = 0.15;

/* It is stopped through a flag of its own, since releasing the job would lose the coach with it. */
typedef struct Consultation {
    PegsCoach *coach;
    Answer answer;
    Error error;
    const Work *work;
    atomic_bool stopping;
} Consultation;

static bool same_question(const Question *a, const Question *b)
{
    return a->topic == b->topic && pegs_game_equal(&a->game, &b->game);
}

static const Answer *consult(Consultant *consultant, Topic topic, const PegsGame *game, int step)
{
    Question question = {topic, *game};
    question.game.line.length = step;
    if (topic == ASK_ENDS)
        question.game.end = PEGS_ANYWHERE;
    const Answer *answer = &consultant->answers[topic];
    if (answer->known && same_question(&answer->question, &question))
        return answer;
    if (!consultant->wanting) {
        consultant->failed = consultant->failed && same_question(&consultant->wanted, &question);
        consultant->wanted = question;
        consultant->wanting = true;
    }
    return NULL;
}

const PegsAdvice *consult_advice(Consultant *consultant, const PegsGame *game, int step)
{
    const Answer *answer = consult(consultant, ASK_ADVICE, game, step);
    return answer ? &answer->advice : NULL;
}

const PegsReview *consult_review(Consultant *consultant, const PegsGame *game)
{
    const Answer *answer = consult(consultant, ASK_REVIEW, game, game->line.length);
    return answer ? &answer->review : NULL;
}

const PegsOpenings *consult_openings(Consultant *consultant, const PegsGame *game)
{
    const Answer *answer = consult(consultant, ASK_OPENINGS, game, 0);
    return answer ? &answer->openings : NULL;
}

const PegsEnds *consult_ends(Consultant *consultant, const PegsGame *game, int step)
{
    const Answer *answer = consult(consultant, ASK_ENDS, game, step);
    return answer ? &answer->ends : NULL;
}

const PegsSolution *consult_solution(Consultant *consultant, const PegsGame *game, int step)
{
    const Answer *answer = consult(consultant, ASK_SOLUTION, game, step);
    return answer ? &answer->solution : NULL;
}

static bool report(void *self, double fraction)
{
    Consultation *consultation = self;
    return work_continue(consultation->work, fraction) && !atomic_load(&consultation->stopping);
}

static bool ask(PegsCoach *coach, Answer *answer, const Work *work, Error *error)
{
    const PegsGame *game = &answer->question.game;
    const int step = game->line.length;
    switch (answer->question.topic) {
    case ASK_ADVICE: return pegs_coach_advise(coach, game, step, &answer->advice, work, error);
    case ASK_REVIEW: return pegs_coach_review(coach, game, &answer->review, work, error);
    case ASK_OPENINGS: return pegs_coach_openings(coach, game, &answer->openings, work, error);
    case ASK_ENDS: return pegs_coach_ends(coach, game, step, &answer->ends, work, error);
    default: return pegs_coach_solve(coach, game, step, &answer->solution, work, error);
    }
}

static void think(void *self, const Work *work)
{
    Consultation *consultation = self;
    const Work stoppable = {work_threads(work), report, consultation};
    consultation->work = work;
    if (!consultation->coach)
        consultation->coach = pegs_coach_new();
    consultation->answer.known =
        consultation->coach
            ? ask(consultation->coach, &consultation->answer, &stoppable, &consultation->error)
            : error_out_of_memory(&consultation->error);
}

static void discard(void *self)
{
    Consultation *consultation = self;
    pegs_coach_free(consultation->coach);
    free(consultation);
}

void consultant_collect(Consultant *consultant, Ui *ui)
{
    Consultation *consultation = job_result(consultant->job);
    consultant->wanting = false;
    if (!consultation)
        return;
    if (consultation->answer.known) {
        consultant->answers[consultation->answer.question.topic] = consultation->answer;
    } else if (consultation->error.kind != ERROR_CANCELLED) {
        consultant->failed = same_question(&consultant->wanted, &consultation->answer.question);
        ui_notify(ui, "The coach cannot answer: %s", consultation->error.message);
    }
    consultant->coach = consultation->coach;
    consultation->coach = NULL;
    job_release(&consultant->job);
}

/* On a board with an exact coach, the long part of any question is the analysis of the game's
 * start, which the next question about that game needs too. */
static bool still_matters(const Question *running, const Question *wanted)
{
    if (same_question(running, wanted))
        return true;
    PegsBoard board;
    pegs_board_init(&board, running->game.board);
    return pegs_board_is_exact(&board) && running->topic != ASK_ENDS && wanted->topic != ASK_ENDS &&
           running->game.board == wanted->game.board && running->game.end == wanted->game.end &&
           running->game.start == wanted->game.start;
}

static void begin(Consultant *consultant, JobPool *jobs)
{
    Consultation *consultation = calloc(1, sizeof *consultation);
    if (consultation) {
        consultation->coach = consultant->coach;
        consultation->answer.question = consultant->wanted;
        consultant->coach = NULL;
        consultant->consultation = consultation;
        consultant->asked = consultant->wanted;
        consultant->job = job_start(jobs, think, discard, consultation);
    }
    consultant->failed = !consultant->job;
}

void consultant_dispatch(Consultant *consultant, Ui *ui, JobPool *jobs)
{
    const bool needed = consultant->wanting && !consultant->failed;
    if (consultant->job && !(needed && still_matters(&consultant->asked, &consultant->wanted)))
        atomic_store(&consultant->consultation->stopping, true);
    if (needed && !consultant->job)
        begin(consultant, jobs);
    if (needed && !consultant->busy)
        consultant->busy_since = ui->now;
    consultant->busy = needed;
    if (needed)
        ui_await(ui);
}

bool consultant_is_slow(const Consultant *consultant, const Ui *ui)
{
    return consultant->busy && ui->now > consultant->busy_since + PATIENCE_SECONDS;
}

void consultant_free(Consultant *consultant)
{
    job_release(&consultant->job);
    pegs_coach_free(consultant->coach);
}
