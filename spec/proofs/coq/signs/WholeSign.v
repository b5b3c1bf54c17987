(* whole_sign of src/exact/whole_sign.cpp: any answer is the sign of the exact polynomial. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core Mult_error.
From Truevec Require Import Formula Contract Form Values AnyMode BitPatterns Homogeneous.
From Truevec Require Import WholeDigits.
Import ListNotations.
Open Scope Z_scope.

Definition power_of_two (k : Z) : value :=
  if (-1022 <=? k) && (k <=? 1023) then Finite (bpow radix2 k) false else NaN.

(* A step is at most this many times the base to the power of its length. *)
Fixpoint weight (p : polynomial) : Z :=
  match p with
  | One _ => 1 | Two _ _ _ => 2
  | Terms _ a b => weight a + weight b | Factors _ a b => weight a * weight b
  end.

Fixpoint columns_fit (p : polynomial) : bool :=
  match p with
  | Terms _ a b => (weight p <=? 2 ^ 39) && (columns_fit a && columns_fit b)
  | Factors _ a b =>
      (8 * Z.of_nat (degree a) * weight p <=? 2 ^ 16) && (columns_fit a && columns_fit b)
  | _ => true
  end.

Definition has_inputs_below (count : nat) (p : polynomial) : bool :=
  forallb (fun i => (i <? count)%nat) (inputs_of p).

(* A guess, which its users check with slack_of. *)
Fixpoint polynomial_of_formula (f : formula) : polynomial :=
  let of_ := polynomial_of_formula in
  match f with
  | Argument i => One i
  | Slack a _ => of_ a
  | Sum a b => sum_of false (of_ a) (of_ b)
  | Difference a b => sum_of true (of_ a) (of_ b)
  | Product a b => Factors true (of_ a) (of_ b)
  | _ => One 0
  end.

Definition count_of (F : form) : nat :=
  length (filter (fun step => match step with TInput => true | _ => false end) (tape_of F)).

Definition polynomial_for (F : form) : polynomial :=
  polynomial_of_formula (hd (Whole 0) (outputs F)).

Definition integers_accept (F : form) (count : nat) : bool :=
  let p := polynomial_for F in
  (if formula_eq_dec (hd (Whole 0) (outputs F)) (slack_of p) then true else false) &&
  is_homogeneous p && columns_fit p && has_inputs_below count p.

Lemma weight_positive p : 1 <= weight p.
Proof. induction p; cbn [weight]; nia. Qed.

Lemma inputs_below count p (claim : nat -> Prop) : has_inputs_below count p = true ->
  (forall i, In i (seq 0 count) -> claim i) -> Forall claim (inputs_of p).
Proof.
  unfold has_inputs_below. rewrite forallb_forall, Forall_forall. intros Below All i I.
  apply All, in_seq. apply Below, Nat.ltb_lt in I. lia.
Qed.

Section WholeSign.
Variables (fit : Z -> Z) (count : nat) (input : nat -> value) (grid : Z).

Definition top_of : Z :=
  fold_left (fun top i => Z.max top (exponent_above (input i))) (seq 0 count) (grid + 1).
Definition length_of : Z := Z.quot (top_of - grid - 1) 23 + 1.

Definition digits_of_input (size i : nat) : list Z :=
  split_into fit size (times nearest (input i) (power_of_two (23 - top_of))).

Fixpoint digits_of (size : nat) (p : polynomial) : list Z :=
  match p with
  | One i => digits_of_input size i
  | Two s i j =>
    add_into fit (digits_of_input size i) (digits_of_input size j) (if s then -1 else 1)
  | Terms s a b => add_into fit (digits_of size a) (digits_of size b) (if s then -1 else 1)
  | Factors _ a b => multiply_into fit (digits_of size a) (digits_of size b)
  end.

Definition sign_with (size : nat) (p : polynomial) : option Z :=
  sign_of_digits (carry_through fit (add_into fit (digits_of size p) [] (-1))).

(* Case by case, as the listing has it. *)
Definition whole_sign (p : polynomial) : option Z :=
  if 8 <? length_of then None else if grid <? -900 then None else
  fold_right (fun size otherwise =>
    if length_of =? size then sign_with (Z.to_nat size) p else otherwise)
             None [1; 2; 3; 4; 5; 6; 7; 8].

Hypotheses (Fit : is_int64 fit) (Doubles : forall i, is_in Binary64 (input i)).
Hypothesis Grid : grid <= 64 /\ forall i, In i (seq 0 count) -> is_multiple grid (reals input i).

Lemma top_is_above :
  grid < top_of /\ forall i, In i (seq 0 count) -> exponent_above (input i) <= top_of.
Proof.
  unfold top_of. clear Grid. induction (seq 0 count) as [| j rest [? All]] using rev_ind.
  - split; [cbn; lia | easy].
  - rewrite fold_left_app. cbn [fold_left]. split; [lia |].
    intros i [?%All | [-> | []]]%in_app_or; lia.
Qed.

Section Size.
Variable size : nat.
Hypotheses (Size : length_of = Z.of_nat size) (Short : length_of <= 8) (Coarse : -900 <= grid).

Let unit := 23 * Z.of_nat size - top_of.

Lemma size_range : (1 <= size <= 8)%nat /\ grid < top_of <= grid + 23 * Z.of_nat size.
Proof.
  pose proof (proj1 top_is_above). unfold length_of in *. rewrite Z.quot_div_nonneg in * by lia.
  Z.div_mod_to_equations. lia.
Qed.

(* The digits of a step of degree d hold its value times 2^(d unit). *)
Definition holds (d : nat) (most : Z) (digits : list Z) (x : R) : Prop :=
  length digits = (d * size)%nat /\ are_within (most * base) digits /\
  Z.abs (total digits) <= most * base ^ Z.of_nat (d * size) /\
  IZR (total digits) = (x * bpow radix2 unit ^ d)%R.

Lemma input_is_held i : In i (seq 0 count) ->
  is_finite_value (input i) = true /\ holds 1 1 (digits_of_input size i) (reals input i).
Proof.
  intros I. pose proof size_range. destruct Grid as [Fine Multiple]. specialize (Multiple i I).
  destruct (exponent_is_above (input i) top_of) as (_ & x & s & E & Below).
  { split; [now apply top_is_above | lia]. }
  pose proof (Doubles i) as G. unfold digits_of_input, reals, power_of_two in *. rewrite E in *.
  split; [easy |]. destruct G as (_ & G & _). cbn [real_of] in *.
  rewrite !(proj2 (Z.leb_le _ _)) by lia. unfold times. cbn [andb v_mul rounded default_mode].
  set (y := (x * bpow radix2 (23 - top_of))%R).
  assert (Format : generic_format radix2 (FLT_exp (-1074) 53) y).
  { destruct (Req_dec x 0) as [-> | N]; [unfold y; rewrite Rmult_0_l; apply generic_format_0 |].
    apply mult_bpow_exact_FLT; [easy |].
    apply (multiple_size _ _ Multiple), mag_gt_bpow in N. lia. }
  assert (Small : (Rabs y < 8388608)%R).
  { unfold y. rewrite Rabs_mult, (Rabs_pos_eq (bpow _ _)) by apply bpow_ge_0.
    apply (Rlt_le_trans _ _ _ (Rmult_lt_compat_r _ _ _ (bpow_gt_0 _ _) Below)).
    rewrite <- bpow_plus. apply (bpow_le radix2 _ 23). lia. }
  rewrite exact_step by (apply small_is_number; easy || lra).
  destruct (multiple_of_less (- unit) grid x) as [n X]; [unfold unit; lia | exact Multiple |].
  assert (N : IZR n = (x * bpow radix2 unit)%R)
    by (rewrite X, Rmult_assoc, <- bpow_plus, Z.add_opp_diag_l; cbn; ring).
  assert (Power : IZR (base ^ Z.of_nat size) = bpow radix2 (23 * Z.of_nat size))
    by (rewrite <- IZR_Zpower, Z.pow_mul_r by lia; reflexivity).
  assert (Whole : (y * IZR (base ^ Z.of_nat size) = IZR n * 8388608)%R).
  { rewrite N, Power. unfold y, unit. change 8388608%R with (bpow radix2 23).
    rewrite !Rmult_assoc, <- !bpow_plus. do 2 f_equal. lia. }
  destruct (split_is_right fit Fit size y (xorb s false) n Format Small Whole) as (W & L & T).
  unfold holds. rewrite T, Nat.mul_1_l, !Z.mul_1_l, pow_1. repeat split; try easy.
  apply le_IZR. rewrite abs_IZR. pose proof (bpow_gt_0 radix2 (23 * Z.of_nat size)) as Positive.
  rewrite <- Power in Positive. apply Rabs_lt_inv in Small. apply Rabs_le.
  clear - Positive Small Whole. nra.
Qed.

Lemma sum_is_held d s t (subtracts : bool) a x b y : 0 <= t -> s + t <= 2 ^ 39 ->
  holds d s a x -> holds d t b y ->
  holds d (s + t) (add_into fit a b (if subtracts then -1 else 1)) (x + negated_if subtracts y).
Proof.
  intros T Fits (La & Wa & Sa & Va) (Lb & Wb & Sb & Vb).
  destruct (sum_is_right fit Fit (s * base) (t * base) subtracts a) with (b := b)
    as (W & L & Total); try (assumption || lia).
  unfold holds. rewrite Total, L, plus_IZR, IZR_cond_Zopp, Va, Vb, !Z.mul_add_distr_r.
  repeat split; try assumption; destruct subtracts; cbn [cond_Zopp cond_Ropp negated_if];
    ring || lia.
Qed.

Lemma product_is_held d e s t a x b y : 1 <= s -> 1 <= t -> (1 <= e)%nat ->
  8 * Z.of_nat d * (s * t) <= 2 ^ 16 -> holds d s a x -> holds e t b y ->
  holds (d + e) (s * t) (multiply_into fit a b) (x * y).
Proof.
  intros S T E Fits (La & Wa & Sa & Va) (Lb & Wb & Sb & Vb). destruct size_range as [Range _].
  assert (Weight : 1 <= s * t) by (clear - S T; nia).
  destruct (product_is_right fit Fit (s * base) (t * base) a b) as (Carried & L & Total);
    [lia | lia | exact Wa | exact Wb | rewrite Lb; clear - E Range; nia | |].
  { assert (Z.of_nat (length a) * (s * t) <= 8 * Z.of_nat d * (s * t)); [| lia].
    apply Z.mul_le_mono_nonneg_r; [lia |]. rewrite La. clear - Range. nia. }
  rewrite La, Lb, <- Nat.mul_add_distr_r in L.
  assert (Most : Z.abs (total (multiply_into fit a b)) <= s * t * base ^ Z.of_nat ((d + e) * size)).
  { rewrite Total, Z.abs_mul, Nat.mul_add_distr_r, Nat2Z.inj_add, Z.pow_add_r by lia.
    rewrite Z.mul_shuffle1. apply Z.mul_le_mono_nonneg; easy || apply Z.abs_nonneg. }
  repeat split; try assumption.
  - apply carried_within; rewrite ?L; assumption.
  - rewrite Total, mult_IZR, Va, Vb, pow_add. ring.
Qed.

Lemma polynomial_is_held p : is_homogeneous p = true -> columns_fit p = true ->
  Forall (fun i => In i (seq 0 count)) (inputs_of p) ->
  holds (degree p) (weight p) (digits_of size p) (exactly (reals input) p).
Proof.
  induction p as [i | s i j | s a IHa b IHb | r a IHa b IHb];
    cbn [is_homogeneous columns_fit inputs_of degree weight digits_of exactly];
    rewrite ?Forall_app, ?Forall_cons_iff, ?andb_true_iff, ?Nat.eqb_eq, ?Z.leb_le; intros H C [A B].
  - now apply input_is_held.
  - apply (sum_is_held 1 1 1); try easy; now apply input_is_held.
  - pose proof (weight_positive b). apply sum_is_held; [lia | easy | tauto |].
    rewrite (proj1 H). tauto.
  - apply product_is_held; auto using weight_positive, degree_positive; tauto.
Qed.

Lemma sign_with_is_right p : is_homogeneous p = true -> columns_fit p = true ->
  has_inputs_below count p = true -> exists sign, sign_with size p = Some sign /\
  v_signum (exact_value input (slack_of p)) = whole sign.
Proof.
  intros H C Below. pose proof size_range as [Range _]. pose proof (degree_positive p).
  destruct (slack_is_finite input p) as [s ->]; [apply (inputs_below count), input_is_held; easy |].
  destruct (polynomial_is_held p H C) as (L & W & _ & V); [now apply (inputs_below count) |].
  assert (Weight : weight p <= 2 ^ 39).
  { pose proof (weight_positive p). destruct p as [| | | ? a]; try easy;
      apply andb_prop, proj1, Z.leb_le in C; [easy |]. pose proof (degree_positive a). nia. }
  destruct (sum_is_right fit Fit (weight p * base) 0 true (digits_of size p)) with (b := @nil Z)
    as (W' & L' & T'); [lia | lia | exact W | constructor | apply Nat.le_0_l |].
  unfold sign_with, carry_through. set (slack := add_into _ _ _ _) in *.
  destruct (carry_is_right fit Fit slack) with (carry := 0) as [Carried Total];
    [revert W'; apply Forall_impl; lia | destruct slack; [cbn in L'; nia | discriminate] | lia |].
  eexists. split; [now apply carried_sign |]. rewrite Total, T'. cbn [v_signum]. f_equal.
  rewrite <- (Rcompare_mult_r _ _ _ (pow_lt _ (degree p) (bpow_gt_0 radix2 unit))).
  rewrite <- V, Rmult_0_l, Rcompare_IZR. now destruct (total (digits_of size p)).
Qed.

End Size.

Theorem whole_sign_is_right F sign : integers_accept F count = true ->
  whole_sign (polynomial_for F) = Some sign ->
  v_signum (exact_value input (hd (Whole 0) (outputs F))) = whole sign.
Proof.
  unfold integers_accept. generalize (polynomial_for F). intros p.
  destruct formula_eq_dec as [-> |]; [| discriminate]. intros [[H C]%andb_prop Below]%andb_prop.
  unfold whole_sign. do 2 (case Z.ltb_spec; [easy | intros ?]).
  cbn [fold_right]. repeat (case Z.eqb_spec; [| intros _]); try discriminate; intros Size;
    lazymatch goal with |- sign_with ?size _ = _ -> _ =>
      destruct (sign_with_is_right size Size) with (p := p) as (? & -> & ->) end;
    assumption || congruence.
Qed.

End WholeSign.

(* For the listing. It fails at once where reflexivity would unfold the arithmetic. *)
Ltac same_terms :=
  lazymatch goal with |- ?listed = ?model =>
    tryif constr_eq listed model then exact_no_check (eq_refl listed)
    else fail "the listing is not the model" end.
