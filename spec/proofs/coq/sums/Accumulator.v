(* spec/sums.md: an Accumulator holds the exact sum of its terms, however they came into it. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool List Permutation.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Arrays DoubleBits DigitCode DigitLoops Digits SumCode
  SumWords.
Import ListNotations.
Open Scope Z_scope.

Fixpoint sum_of (terms : list value) : value :=
  match terms with [] => whole 0 | [x] => x | x :: rest => v_add x (sum_of rest) end.

(* The calls that made an accumulator. A number is its 64 bits. *)
Inductive history :=
| Started
| Added (h : history) (x : Z)
| AddedProduct (h : history) (a b : Z)
| Merged (h other : history)
| MergedWithItself (h : history).

Fixpoint terms_of (h : history) : list value :=
  match h with
  | Started => []
  | Added h x => double_of_bits x :: terms_of h
  | AddedProduct h a b => v_mul (double_of_bits a) (double_of_bits b) :: terms_of h
  | Merged h other => terms_of h ++ terms_of other
  | MergedWithItself h => terms_of h ++ terms_of h
  end.

Fixpoint state_of (h : history) : long_sum :=
  match h with
  | Started => empty_sum
  | Added h x => add_number (state_of h) x
  | AddedProduct h a b => add_product (state_of h) a b
  | Merged h other => merge (state_of h) (state_of other)
  | MergedWithItself h => merge_itself (state_of h)
  end.

Definition are_few (terms : list value) : Prop := Z.of_nat (length terms) <= 2 ^ 64.

(* A sum depends only on the kinds of its terms, and on the total of those that are finite. *)

Definition kind_bits (x : value) : Z :=
  match x with
  | NaN => nan_term
  | Infinite s => if s then minus_infinity_term else plus_infinity_term
  | Finite x s => if Req_bool x 0 && s then minus_zero_term else other_finite_term
  end.

Definition kinds_in := fold_right (fun x => Z.lor (kind_bits x)) 0.
Definition finite_total := fold_right (fun x => Rplus (real_of x)) 0%R.

Definition outcome (kinds : Z) (x : R) : value :=
  let infinities := Z.land kinds nan_term in
  if infinities =? nan_term then NaN
  else if negb (infinities =? 0) then Infinite (infinities =? minus_infinity_term)
  else if kinds =? minus_zero_term then Finite 0 true else signed x false.

Definition is_possible (kinds : Z) (x : R) :=
  1 <= kinds <= 15 /\ (kinds = minus_zero_term -> x = 0%R).

Lemma outcome_alone x : is_consistent x ->
  is_possible (kind_bits x) (real_of x + 0) /\ x = outcome (kind_bits x) (real_of x + 0).
Proof.
  unfold is_possible. destruct x as [| [] | x s]; try easy. cbn [kind_bits real_of].
  rewrite Rplus_0_r.
  case Req_bool_spec; destruct s; cbn; unfold signed; intros; repeat split; try easy;
    try case Rcompare_spec; intros; f_equal; lra.
Qed.

Lemma outcome_step x kinds y (both := Z.lor (kind_bits x) kinds) :
  is_consistent x -> is_possible kinds y ->
  is_possible both (real_of x + y) /\ v_add x (outcome kinds y) = outcome both (real_of x + y).
Proof.
  subst both. unfold is_possible. intros C [K Zero].
  assert (Cases : In kinds [1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 11; 12; 13; 14; 15]) by (cbn; lia).
  clear K.
  destruct x as [| s | x s]; cbn [kind_bits]; try case Req_bool_spec; try destruct s;
    repeat destruct Cases as [<- | Cases]; try contradiction; intros;
    try (split; [split; [split |]; discriminate | reflexivity]); try rewrite (Zero eq_refl);
    clear Zero; cbn in *; unfold signed; repeat split; try easy; intros; try lra;
    repeat case Rcompare_spec; intros; f_equal; lra.
Qed.

Lemma sum_is_outcome terms : Forall is_consistent terms ->
  sum_of terms = outcome (kinds_in terms) (finite_total terms).
Proof.
  destruct terms as [| x terms]; [cbn; unfold signed; now rewrite Rcompare_Eq |]. intros C.
  enough (is_possible (kinds_in (x :: terms)) (finite_total (x :: terms)) /\
          sum_of (x :: terms) =
          outcome (kinds_in (x :: terms)) (finite_total (x :: terms))) by easy.
  revert x C. induction terms as [| y terms IH]; intros x [C Rest]%Forall_cons_iff.
  - cbn [kinds_in fold_right]. rewrite Z.lor_0_r. now apply outcome_alone.
  - destruct (IH y Rest) as [P E]. change (sum_of _) with (v_add x (sum_of (y :: terms))).
    rewrite E. now apply outcome_step.
Qed.

Theorem sum_in_any_order terms others : Forall is_consistent terms -> Permutation terms others ->
  sum_of terms = sum_of others.
Proof.
  intros C P. rewrite (sum_is_outcome _ C), (sum_is_outcome _ (Permutation_Forall P C)). clear C.
  f_equal; induction P; cbn; try easy; try (now f_equal); try congruence; [| ring].
  now rewrite !Z.lor_assoc, (Z.lor_comm (kind_bits y)).
Qed.

(* The words and flags keep those two. *)

Definition is_term (x : value) := is_consistent x /\ (Rabs (real_of x) < largest_term)%R.

Record holds (s : long_sum) (terms : list value) : Prop := {
  holds_terms : Forall is_term terms;
  holds_room : has_room (words s) (pieces s) 0;
  holds_total : total (words s) = finite_total terms;
  holds_kinds : seen s = kinds_in terms }.

Lemma few_terms_fit terms : Forall is_term terms -> are_few terms ->
  (Rabs (finite_total terms) < weight 66)%R.
Proof.
  intros T Few%IZR_le. rewrite last_weight. pose proof largest_term_positive.
  change (IZR (2 ^ 64)) with 18446744073709551616%R in Few. rewrite <- INR_IZR_INZ in Few.
  assert (terms = [] \/ Rabs (finite_total terms) < INR (length terms) * largest_term)%R
    as [-> | ?];
    [| cbn [finite_total fold_right]; rewrite Rabs_R0; lra | nra].
  clear Few. induction T as [| x terms [_ X] _ IH]; [now left | right]. cbn [length]. rewrite S_INR.
  change (finite_total (x :: terms)) with (real_of x + finite_total terms)%R.
  eapply Rle_lt_trans; [apply Rabs_triang |].
  destruct IH as [-> |]; [cbn [finite_total fold_right length INR]; rewrite Rabs_R0 |]; lra.
Qed.

Lemma small_has_room x spare : spare <= 3 -> (Rabs x < weight 66)%R ->
  (Rabs x <= IZR (2 ^ 94 - spare) * largest_term)%R.
Proof.
  rewrite last_weight. intros S X. pose proof largest_term_positive.
  assert (18446744073709551616 <= IZR (2 ^ 94 - spare))%R by (apply IZR_le; lia). nra.
Qed.

Lemma room_for_a_term s terms : holds s terms -> are_few terms -> has_room (words s) (pieces s) 3.
Proof.
  intros [T (? & _ & ? & _) E _] Few. do 3 (split; [easy |]). rewrite E.
  now apply small_has_room, few_terms_fit.
Qed.

Lemma holds_another s terms r x : holds s terms -> is_term x -> has_room (words r) (pieces r) 0 ->
  seen r = Z.lor (seen s) (kind_bits x) -> total (words r) = (total (words s) + real_of x)%R ->
  holds r (x :: terms).
Proof.
  intros [T _ -> ->] X Room Seen Total. split; auto.
  - rewrite Total. apply Rplus_comm.
  - rewrite Seen. apply Z.lor_comm.
Qed.

Lemma holds_not_finite s terms is_undefined sign : holds s terms ->
  holds (note_not_finite s is_undefined sign)
    ((if is_undefined then NaN else Infinite sign) :: terms).
Proof.
  intros H. pose proof largest_term_positive.
  apply (holds_another s _ _ _ H); [split | exact (holds_room _ _ H) | ..]; destruct is_undefined;
    cbn [real_of note_not_finite noted words]; rewrite ?Rabs_R0; lra || easy.
Qed.

Variant double_shape (sign : bool) (m e : Z) : value -> bool -> bool -> Prop :=
| NanDouble : double_shape sign m e NaN true false
| InfiniteDouble : (m =? 0) = false -> double_shape sign m e (Infinite sign) false false
| FiniteDouble x : x = (IZR m * bpow radix2 e)%R -> - 2 ^ 53 < m < 2 ^ 53 -> -1074 <= e <= 971 ->
    Req_bool x 0 = (m =? 0) -> is_consistent (Finite x sign) -> (Rabs x < bpow radix2 1024)%R ->
    double_shape sign m e (Finite x sign) false true.

Lemma double_shape_of bits :
  double_shape (sign_bit bits) (whole_part (decoded bits)) (scale (decoded bits))
    (double_of_bits bits) (nan_bits bits) (finite_bits bits).
Proof.
  pose proof (exponent_bounds bits) as E. pose proof (significand_bounds bits) as M. revert E.
  unfold double_of_bits, nan_bits, finite_bits. cbn [decoded whole_part scale].
  by_comparisons; try lia; constructor.
  1-6: specialize (E eq_refl); pose proof (bpow_gt_0 radix2 (exponent_in bits));
    assert (0 <= IZR (significand_in bits))%R by now apply IZR_le.
  - case sign_bit; cbn [cond_Ropp]; rewrite ?opp_IZR; ring.
  - case sign_bit; lia.
  - easy.
  - destruct (Z.eq_dec (significand_in bits) 0) as [-> | N].
    + case sign_bit; apply Req_bool_true; cbn; ring.
    + pose proof (not_0_IZR _ N).
      rewrite Req_bool_false; case sign_bit; cbn [cond_Ropp]; lia || nra.
  - case sign_bit; cbn [is_consistent cond_Ropp]; nra.
  - rewrite abs_cond_Ropp, Rabs_pos_eq by nra.
    apply Rlt_le_trans with (bpow radix2 (53 + exponent_in bits)); [| apply bpow_le; lia].
    rewrite bpow_plus, <- (IZR_Zpower radix2 53) by easy. now apply Rmult_lt_compat_r, IZR_lt.
  - unfold significand_in, biased_exponent. apply Z.eqb_neq.
    case sign_bit; by_comparisons; by_division.
Qed.

Lemma add_number_holds s terms bits : holds s terms -> are_few terms ->
  holds (add_number s bits) (double_of_bits bits :: terms).
Proof.
  intros H Few. unfold add_number. destruct (double_shape_of bits) as [| | x X M E Zero C Size];
    [apply (holds_not_finite _ _ true _ H) | apply (holds_not_finite _ _ false _ H) |].
  assert (is_piece (whole_part (decoded bits)) (scale (decoded bits))) by (unfold is_piece; lia).
  apply (holds_another s); [easy | split; [easy |] | ..].
  - now apply (Rlt_trans _ _ _ Size), bpow_lt.
  - apply add_piece_room; try easy. now apply (less_room _ _ _ _ (room_for_a_term _ _ H Few)).
  - now rewrite add_piece_seen, <- Zero.
  - now rewrite add_piece_total, <- X.
Qed.

Lemma add_product_holds s terms a b : holds s terms -> are_few terms ->
  holds (add_product s a b) (v_mul (double_of_bits a) (double_of_bits b) :: terms).
Proof.
  intros H Few. unfold add_product.
  destruct (double_shape_of a) as [| Za | x X Ma Ea Za Ca Sa],
    (double_shape_of b) as [| Zb | y Y Mb Eb Zb Cb Sb]; cbn [v_mul andb orb];
    rewrite ?Za, ?Zb, ?orb_false_r; try exact (holds_not_finite _ _ _ _ H);
    try exact (holds_not_finite _ _ true _ H); try exact (holds_not_finite _ _ false _ H).
  rewrite <- Za, <- Zb. set (start := note_finite _ _).
  destruct (add_limbs_spec start _ _ (scale (decoded a) + scale (decoded b)) Ma Mb)
    as (Room & Seen & Total); [lia | exact (room_for_a_term _ _ H Few) |].
  apply (holds_another s); [easy | split | easy | rewrite Seen | rewrite Total].
  - exact (mul_consistent _ _ Ca Cb).
  - unfold largest_term, weight. change (32 * 64) with (1024 + 1024). cbn [real_of].
    rewrite bpow_plus, Rabs_mult. apply Rmult_le_0_lt_compat; auto using Rabs_pos.
  - cbn [kind_bits]. replace (Req_bool (x * y) 0) with (Req_bool x 0 || Req_bool y 0); [easy |].
    clear. do 3 case Req_bool_spec; try easy; nra.
  - cbn [real_of]. change (words start) with (words s). rewrite X, Y, mult_IZR, bpow_plus. ring.
Qed.

Lemma merged_holds s terms other others sum : holds s terms -> holds other others ->
  are_few (terms ++ others) -> total sum = (total (words s) + total (words other))%R ->
  holds (merged sum (Z.lor (seen s) (seen other))) (terms ++ others).
Proof.
  intros [T _ -> ->] [T' _ -> ->] Few Total.
  assert (All : Forall is_term (terms ++ others)) by now apply Forall_app.
  assert (E : total sum = finite_total (terms ++ others))
    by (rewrite Total; clear; unfold finite_total; induction terms; cbn; lra).
  pose proof (few_terms_fit _ All Few) as Fits. rewrite <- E in Fits.
  destruct (merged_spec sum (Z.lor (kinds_in terms) (kinds_in others))) as [[_ ->] | [[] _]];
    [| apply Rabs_lt_inv in Fits; lra].
  split; cbn [words pieces seen]; [easy | now apply carried_room, small_has_room | |].
  - rewrite <- E. apply carried_spec.
  - clear. induction terms; [easy |]. cbn. rewrite <- Z.lor_assoc. now f_equal.
Qed.

Lemma state_holds h : are_few (terms_of h) -> holds (state_of h) (terms_of h).
Proof.
  assert (Carried : forall w, total w = total (carried w word_count))
    by (symmetry; apply carried_spec).
  induction h; cbn [terms_of state_of]; intros Few; pose proof Few as Parts;
    unfold are_few in Parts;
    cbn [length] in Parts; rewrite ?app_length in Parts.
  - assert (Zero : total blank = 0%R) by now apply worth_zero.
    split; try easy. do 3 (split; [easy |]). apply small_has_room; [easy |].
    cbn [words empty_sum]. rewrite Zero, Rabs_R0. apply weight_positive.
  - apply add_number_holds; [apply IHh |]; unfold are_few; lia.
  - apply add_product_holds; [apply IHh |]; unfold are_few; lia.
  - apply merged_holds; [apply IHh1 | apply IHh2 | easy |]; try (unfold are_few; lia).
    rewrite (Carried (words (state_of h1))). apply worth_plus. intros.
    rewrite add_words_spec. by_comparisons; lia.
  - apply merged_holds; [apply IHh | apply IHh | easy |]; try (unfold are_few; lia).
    rewrite (Carried (words (state_of h))). apply worth_plus. intros.
    rewrite double_words_spec. by_comparisons; lia.
Qed.

(* This is what the ties require of each call, so no word ever overflows. *)
Theorem accumulator_has_room h : are_few (terms_of h) ->
  has_room (words (state_of h)) (pieces (state_of h)) 3.
Proof. intros Few. exact (room_for_a_term _ _ (state_holds h Few) Few). Qed.

Theorem accumulator_exact h room : are_few (terms_of h) ->
  represents (sum_view (state_of h) room) (sum_of (terms_of h)) word_count.
Proof.
  intros [T Room Total Kinds]%state_holds.
  rewrite sum_is_outcome, <- Total, <- Kinds by (revert T; apply Forall_impl; now intros ? []).
  unfold sum_view, outcome. case (_ =? nan_term); [| case negb; [| case Z.eqb]];
    try (apply bare_represents; [easy | tauto]).
  apply (finite_represents _ _ _ _ _ (digits_of_holds _ _ room Room)).
  unfold signed, Rlt_bool, Rabs. case Rcompare_spec; case Rcase_abs; intros; cbn; f_equal; lra.
Qed.
