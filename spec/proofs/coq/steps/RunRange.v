(* Range.v for inputs that may be infinite or NaN: no step overflows or underflows, so rounding
   changes no step's kind, and no step is subnormal. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Contract Form Values Machine Claims Alike.
Open Scope R_scope.

Definition float_inputs {_ : input_limit} (input : nat -> value) : Prop :=
  (forall i, is_consistent (input i)) /\ binary32_inputs (reals input).

Definition is_float (F : form) : bool := if format_of F then true else false.

Lemma is_float_sound F : is_float F = true -> format_of F = Binary32.
Proof. unfold is_float. now destruct (format_of F). Qed.

Definition float_limit (F : form) : input_limit :=
  match limit_of F with Some L => L | None => 149%Z end.

Lemma form_has_float_inputs F input : format_of F = Binary32 ->
  are_inputs F input -> are_moderate F input -> @float_inputs (float_limit F) input.
Proof.
  unfold are_inputs, are_moderate, float_limit. intros -> inputs moderate.
  split; intros i. apply (in_format_consistent _ _ (inputs i)).
  specialize (inputs i). specialize (moderate i). unfold reals, limit.
  destruct (Req_dec (real_of (input i)) 0) as [-> | N].
  { rewrite Rabs_R0. auto using generic_format_0, bpow_ge_0. }
  destruct (input i) as [| | x s]; try easy. destruct inputs as (_ & G & B). split. exact G.
  cbn [real_of top_exponent] in *. destruct (limit_of F) as [L |]; cbn [is_within] in moderate.
  - apply Z.min_case; lra.
  - split; [right | now apply Rlt_le].
    apply (generic_format_ge_bpow radix2 (FLT_exp (-149) 24)).
    + intros e. unfold FLT_exp. lia.
    + now apply Rabs_pos_lt.
    + now apply generic_format_abs.
Qed.

Definition if_finite (claim : R -> Prop) (a : value) : Prop :=
  match a with Finite x _ => claim x | _ => True end.

Definition is_not_subnormal : value -> Prop := if_finite (zero_or_above (-1022)).

(* What holds of a step whose result is `rounded`. *)
Definition is_steady (range : Z * Z) (rounded exact : value) : Prop :=
  if_finite (fits range) rounded /\ alike rounded exact /\ is_not_subnormal exact.

Lemma fits_0 range : fits range 0.
Proof. split. apply multiple_0. rewrite Rabs_R0. apply bpow_ge_0. Qed.

Lemma fits_not_subnormal range a :
  is_moderate range = true -> if_finite (fits range) a -> is_not_subnormal a.
Proof.
  destruct a; try easy. intros C [M%multiple_above _]. split_checks.
  now apply (above_le _ (fst range)).
Qed.

Lemma steady_unrounded range a :
  is_moderate range = true -> if_finite (fits range) a -> is_steady range a a.
Proof. unfold is_steady. eauto using alike_refl, fits_not_subnormal. Qed.

Lemma steady_rounded range x s : (snd range <= 1023)%Z -> zero_or_above (-1022) x ->
  fits range (rnd x) /\ near 1 (rnd x) x ->
  is_steady range (round_to Binary64 (Finite x s)) (Finite x s).
Proof.
  intros H A [V N%near_sign]. rewrite round_to_double.
  - split. exact V. split; [cbn; tauto | exact A].
  - apply (Rle_trans _ _ _ (proj2 V)), bpow_le, H.
Qed.

Lemma steady_on_grid range a : is_moderate range = true -> if_finite (fits range) a ->
  is_steady range (round_to Binary64 a) a.
Proof.
  intros C V. pose proof (fits_not_subnormal _ _ C V). destruct a; try easy. split_checks.
  apply steady_rounded; auto using rnd_on_grid.
Qed.

Lemma steady_off_grid low high a : is_moderate (low - 52, high)%Z = true ->
  if_finite (fun x => zero_or_above low x /\ Rabs x <= bpow radix2 high) a ->
  is_steady (low - 52, high)%Z (round_to Binary64 a) a.
Proof.
  intros C V. destruct a; try easy. split_checks. cbn [fst snd] in *.
  apply steady_rounded; auto using rnd_off_grid. apply (above_le _ low); [lia | apply V].
Qed.

Lemma neg_fits p a : if_finite (fits p) a -> if_finite (fits p) (v_neg a).
Proof. destruct a; try easy. apply fits_opp. Qed.

Lemma add_fits p q a b : if_finite (fits p) a -> if_finite (fits q) b ->
  if_finite (fits (Z.min (fst p) (fst q), Z.max (snd p) (snd q) + 1)%Z) (v_add a b).
Proof. destruct a as [| [] |], b as [| [] |]; try easy. apply fits_add. Qed.

Lemma mul_fits p q a b : if_finite (fits p) a -> if_finite (fits q) b ->
  if_finite (fits (fst p + fst q, snd p + snd q)%Z) (v_mul a b).
Proof. destruct a, b; try easy; cbn [v_mul]; try now case Req_bool. apply fits_mul. Qed.

Section Steps.
Context {inputs_limit : input_limit}.
Variable input : nat -> value.
Hypothesis inputs : float_inputs input.
Notation run := (run input).

(* The last step of e, before it is rounded. *)
Definition exact_step (e : expr) : value :=
  match e with
  | Add a b => v_add (run a) (run b)
  | Sub a b => v_sub (run a) (run b)
  | Times _ a b => v_mul (run a) (run b)
  | Div a b => v_div (run a) (run b)
  | Sqrt a => v_sqrt (run a)
  | _ => run e
  end.

Theorem run_is_steady e : in_range e = true -> is_steady (bit_range e) (run e) (exact_step e).
Proof.
  induction e; cbn [in_range run_in exact_step]; intros [C checks]%andb_prop;
    repeat match goal with H : _ && _ = true |- _ => apply andb_prop in H as [] end;
    repeat match goal with IH : ?c = true -> _, H : ?c = true |- _ =>
      destruct (IH H) as [? _]; clear IH end;
    try apply (steady_unrounded _ _ C); unfold v_select_less.
  - assert (R : in_range (Input index) = true) by (cbn [in_range]; now rewrite C).
    apply (in_range_sound _ (proj2 inputs)), proj1 in R. cbn [computed] in R. unfold reals in R.
    now destruct (input index).
  - apply constant_fits.
  - now apply steady_on_grid, add_fits.
  - now apply steady_on_grid, add_fits, neg_fits.
  - destruct is_rounded; [apply steady_on_grid | apply steady_unrounded]; auto; now apply mul_fits.
  - apply (steady_off_grid _ _ _ C). destruct (run e1), (run e2); try easy; cbn [v_div].
    + split. now left. rewrite Rabs_R0. apply bpow_ge_0.
    + case Req_bool; [now case Req_bool | now apply quotient_size].
  - now apply neg_fits.
  - destruct (run e); try easy. cbn. unfold Rabs. destruct Rcase_abs; auto using fits_opp.
  - apply (steady_off_grid _ _ _ C). destruct (run e) as [| [] |]; try easy. cbn [v_sqrt].
    case Rlt_bool; [easy | now apply root_size].
  - case v_less; [destruct (run e3) | destruct (run e4)]; try easy;
      [apply (fits_wider (bit_range e3)) | apply (fits_wider (bit_range e4))]; auto; simpl; lia.
  - now case v_less.
  - now case v_less.
Qed.

Corollary rounding_keeps_kind e : in_range e = true -> alike (run e) (exact_step e).
Proof. apply run_is_steady. Qed.

Corollary run_not_subnormal e : in_range e = true -> is_not_subnormal (run e).
Proof.
  intros C. apply (fits_not_subnormal (bit_range e)), run_is_steady, C.
  destruct e; cbn [in_range] in C; now apply andb_prop in C.
Qed.

Corollary mirrors_by_step e exact :
  in_range e = true -> mirrors (exact_step e) exact -> mirrors (run e) exact.
Proof. intros C. now apply mirrors_after, rounding_keeps_kind. Qed.

End Steps.
