(* The stage in measured pairs as a list of instructions, which listings/pair_walks.cpp prints, and
   the check under which it is sound for a form. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Expression Range Significant Formula Contract Form Values Claims.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredSteps MeasuredEnds.
Import ListNotations.

Inductive instruction := Load (index : nat) | Number (n : Z) | Step (R : rule) (a b : nat).

(* The word of listings/symbol.hpp. *)
Definition constant (m e : Z) : instruction := Number (m * 2 ^ e).

Inductive part :=
| High (at_ : nat) | Low (at_ : nat) | Bound (at_ : nat) | BoundOf (radius a : part).
Inductive output := EndsFor (F : format) (high low bound : part).

Section Meaning.
Variables (fused : bool) (input : nat -> value).

Definition triple_at (all : list triple) (i : nat) : triple := nth i all (exactly NaN).

Definition take (earlier : list triple) (next : instruction) : triple :=
  match next with
  | Load i => exactly (input i)
  | Number n => exactly (whole n)
  | Step R a b => step fused R (triple_at earlier a) (triple_at earlier b)
  end.

Definition walk : list instruction -> list triple -> list triple :=
  fold_left (fun earlier next => earlier ++ [take earlier next]).

Fixpoint part_of (all : list triple) (p : part) : value :=
  match p with
  | High i => high (triple_at all i)
  | Low i => low (triple_at all i)
  | Bound i => bound (triple_at all i)
  | BoundOf r a => bound_of fused (part_of all r) (part_of all a)
  end.

End Meaning.

Definition measured_pairs (fused : bool) (program : list instruction) (ends : list output)
    : stage :=
  fun input => let part := part_of fused (walk fused input program []) in
  map (fun '(EndsFor F h l b) => ends_for F (Triple (part h) (part l) (part b))) ends.

Definition known_input (F : form) : known :=
  let digits := precision (format_of F) in
  match limit_of F with
  | Some L => known_grid (- L + 1 - digits) L (Some digits)
  | None => known_grid (least_exponent (format_of F)) (top_exponent (format_of F)) (Some digits)
  end.

Definition known_number (n : Z) : known :=
  known_grid 0 (Z.log2_up (Z.abs n)) (Some (significant (Const n 0))).

Definition operation_of (s : tape_step) : option (operation * nat * nat) :=
  match s with
  | TInput | TConstant _ => None
  | TAdd a b => Some (OAdd, a, b)
  | TSubtract a b | TSlack a b => Some (OSubtract, a, b)
  | TNegate a => Some (ONegate, a, a)
  | TAbs a => Some (OAbs, a, a)
  | TMultiply a b => Some (OMultiply, a, b)
  | TDivide a b => Some (ODivide, a, b)
  | TRoot a => Some (ORoot, a, a)
  | TOneIfZero a => Some (OOneIfZero, a, a)
  end.

Scheme Equality for operation.

Fixpoint is_sum_of_squares (f : formula) : bool :=
  match f with
  | Sum a b => is_sum_of_squares a && is_sum_of_squares b
  | Product a b => if formula_eq_dec a b then true else false
  | _ => false
  end.

Definition sign_rule_holds (R : rule) (a : formula) : bool :=
  match op R with OOneIfZero => implb (a_never_negative R) (is_sum_of_squares a) | _ => true end.

Definition known_step (formulas : list formula) (all : list known) (s : tape_step) (R : rule)
    (a b : nat) : option known :=
  match operation_of s, nth_error all a, nth_error all b with
  | Some (o, i, j), Some A, Some B =>
      if operation_beq o (op R) && (i =? a)%nat && (j =? b)%nat && step_fits R A B &&
         sign_rule_holds R (nth a formulas (Whole 0))
      then Some (match s with TSlack _ _ => without_zero_sign | _ => fun K => K end
                   (known_after R A B))
      else None
  | _, _, _ => None
  end.

Definition known_next (F : form) formulas all (s : tape_step) (next : instruction) : option known :=
  match next, s with
  | Load i, TInput => if (i =? length formulas)%nat then Some (known_input F) else None
  | Number n, TConstant m =>
      if (n =? m)%Z && (Z.abs n <? 2 ^ 53)%Z then Some (known_number n) else None
  | Step R a b, _ => known_step formulas all s R a b
  | _, _ => None
  end.

Fixpoint all_known (F : form) tape program formulas all : option (list known) :=
  match tape, program with
  | [], [] => Some all
  | s :: tape, next :: program =>
      match known_next F formulas all s next with
      | Some K => all_known F tape program (formulas ++ [formula_of_step formulas s]) (all ++ [K])
      | None => None
      end
  | _, _ => None
  end.

Definition output_eq_dec (a b : output) : {a = b} + {a <> b}.
Proof. repeat decide equality. Defined.

Definition output_of (F : form) (i : nat) : output :=
  EndsFor (format_of F) (High i) (Low i) (BoundOf (Bound i) (Low i)).

Definition pairs_accepts (F : form) (program : list instruction) (ends : list output) : bool :=
  match all_known F (tape_of F) program [] [] with
  | Some all =>
      forallb (fun i => match nth_error all i with Some K => ends_fit F K | None => false end)
        (output_steps F) &&
      if list_eq_dec output_eq_dec ends (map (output_of F) (output_steps F)) then true else false
  | None => false
  end.

Lemma squares_not_negative input f :
  is_sum_of_squares f = true -> 0 <= real_of (exact_value input f).
Proof.
  induction f; try easy; cbn [is_sum_of_squares exact_value].
  - intros [?%IHf1 ?%IHf2]%andb_prop.
    destruct (exact_value input f1) as [| [] |], (exact_value input f2) as [| [] |]; cbn in *; lra.
  - destruct formula_eq_dec as [<- |]; [intros _ | easy]. clear.
    destruct (exact_value input f1); cbn; nra.
Qed.

Lemma number_stands_for n : (Z.abs n < 2 ^ 53)%Z ->
  stands_for (known_number n) (exactly (whole n)) (whole n).
Proof.
  intros Small. assert (Size : Rabs (IZR n) <= bpow radix2 (Z.log2_up (Z.abs n))).
  { rewrite <- abs_IZR, <- IZR_Zpower by apply Z.log2_up_nonneg. apply IZR_le.
    destruct (Z.eq_dec n 0) as [-> |]; [easy |]. apply Z.log2_up_le_pow2; lia. }
  apply exactly_stands_for.
  - split; [apply whole_consistent | split].
    + rewrite <- (Residuals.small_integer_is_exact n Small). apply PairTerms.rnd_is_double.
    + rewrite <- abs_IZR, <- IZR_Zpower by easy. now apply IZR_lt, (Z.lt_trans _ _ _ Small).
  - split; [exists n; cbn; ring | easy].
  - generalize (constant_short n 0). now rewrite Rmult_1_r.
Qed.

Section Soundness.
Variables (fused : bool) (F : form) (input : nat -> value).
Hypotheses (inputs : are_inputs F input) (moderate : are_moderate F input).

Lemma input_stands_for i : stands_for (known_input F) (exactly (input i)) (input i).
Proof.
  pose proof (inputs i) as In. pose proof (moderate i) as Within.
  assert (Double : is_in Binary64 (input i))
    by (destruct (format_of F); auto using float_is_double).
  assert (Format : generic_format radix2
            (FLT_exp (least_exponent (format_of F)) (precision (format_of F))) (real_of (input i)))
    by (destruct (input i); apply generic_format_0 || apply In).
  unfold known_input. destruct (limit_of F) as [L |]; apply exactly_stands_for;
    try apply (format_short _ _ _ (format_has_digits _) Format); try easy; split; cbn [fst snd].
  - eapply multiple_le, (format_multiple _ _ (- L) _ Format); [lia |].
    destruct (input i); try easy. destruct Within; [now left | now right].
  - destruct (input i); try easy. destruct Within as [-> |]; [| easy]. cbn. rewrite Rabs_R0.
    apply bpow_ge_0.
  - apply multiple_format, (generic_format_FIX_FLT _ _ _ _ Format).
  - destruct (input i); cbn [real_of]; rewrite ?Rabs_R0; apply bpow_ge_0 || apply Rlt_le, In.
Qed.

Definition agree (all : list known) (triples : list triple) (formulas : list formula) : Prop :=
  length triples = length all /\ length formulas = length all /\
  forall i K, nth_error all i = Some K ->
  stands_for K (triple_at triples i) (exact_value input (nth i formulas (Whole 0))).

Lemma next_stands_for all triples formulas s next K : agree all triples formulas ->
  known_next F formulas all s next = Some K ->
  stands_for K (take fused input triples next) (exact_value input (formula_of_step formulas s)).
Proof.
  intros (_ & _ & Earlier). destruct next as [i | n | R a b]; cbn [known_next take].
  - destruct s; try easy. case Nat.eqb_spec; [intros -> [= <-] | easy]. apply input_stands_for.
  - destruct s; try easy. case Z.eqb_spec; [intros <- | easy].
    case Z.ltb_spec; [intros ? [= <-] | easy]. now apply number_stands_for.
  - unfold known_step. destruct (operation_of s) as [[[o i] j] |] eqn:Operation; [| easy].
    destruct (nth_error all a) as [A |] eqn:Ka; [| easy].
    destruct (nth_error all b) as [B |] eqn:Kb; [| easy].
    destruct (_ && _) eqn:Checks; [intros [= <-] | easy]. rewrite !andb_true_iff in Checks.
    destruct Checks as [[[[Op%internal_operation_dec_bl ->%Nat.eqb_eq] ->%Nat.eqb_eq] Fits] Sign].
    eapply (step_stands_for fused) in Fits; [| | apply (Earlier _ _ Ka) | apply (Earlier _ _ Kb)].
    + rewrite <- Op in Fits. destruct s; try easy; injection Operation as <- <- <-; try exact Fits.
      apply slack_stands_for, Fits. unfold known_after. now rewrite <- Op.
    + unfold sign_rule_holds in Sign. intros E N. rewrite E, N in Sign.
      now apply squares_not_negative.
Qed.

Lemma all_agree tape : forall program formulas all triples result, agree all triples formulas ->
  all_known F tape program formulas all = Some result ->
  agree result (walk fused input program triples)
    (fold_left (fun earlier s => earlier ++ [formula_of_step earlier s]) tape formulas).
Proof.
  induction tape as [| s tape IH]; intros [| next program] formulas all triples result A;
    cbn [all_known]; try easy; [now intros [= <-] |].
  destruct (known_next F formulas all s next) as [K |] eqn:Next; [apply (IH program) | easy].
  apply (next_stands_for _ _ _ _ _ _ A) in Next. destruct A as (T & L & Earlier).
  split; [| split]; try (rewrite !app_length; cbn; lia). intros i K'. unfold triple_at.
  destruct (Nat.lt_ge_cases i (length all)).
  - rewrite nth_error_app1, !app_nth1 by lia. apply Earlier.
  - rewrite nth_error_app2, !app_nth2, T, L by lia.
    destruct (i - length all)%nat as [| []]; try easy. now intros [= <-].
Qed.

End Soundness.

Theorem measured_pairs_sound fused F program ends :
  pairs_accepts F program ends = true -> is_sound F (measured_pairs fused program ends).
Proof.
  unfold pairs_accepts. destruct (all_known _ _ _ _ _) as [all |] eqn:Known; [| easy].
  intros [Fit Same]%andb_prop input Inputs Moderate. destruct list_eq_dec as [-> |]; [| easy].
  apply (all_agree fused F input Inputs Moderate _ _ _ _ []) in Known as (_ & _ & Stands).
  2: { repeat split. now intros []. }
  unfold for_each_output, measured_pairs, outputs. induction (output_steps F) as [| i rest IH];
    constructor; apply andb_prop in Fit as [Fit ?]; auto.
  destruct (nth_error all i) as [K |] eqn:At; [| easy].
  apply (ends_settle fused F K _ _ Fit), (Stands _ _ At).
Qed.
